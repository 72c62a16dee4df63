import com.sun.jdi.*;
import com.sun.jdi.connect.*;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.time.Duration;
import java.util.*;

/**
 * Records the steps of a Java solution, in the form that src/steps/reading.h describes. Its
 * arguments are those with which java runs the solution. The trace is written in place of the output.
 */
final class ToppleTracer {
    private static final int MOST_PRINTED = 1 << 16, TICK_MS = 10;
    private static final String[] TERMS = System.getenv("TOPPLE_TRACE").split(" ");
    private static final String SOURCE = TERMS[0];
    private static final int OUTPUT = term(1), FREE_STEPS = term(2), TURNS = term(3),
            SAMPLES = term(4), LAST_STEPS = term(5);

    private final StringBuilder records = new StringBuilder();
    private final Map<Integer, List<BreakpointRequest>> lines = new HashMap<>();
    private final Map<Integer, Integer> turns = new HashMap<>();
    private final Map<String, String> said = new HashMap<>();
    private final Set<ReferenceType> ownClasses = new HashSet<>();
    private final VirtualMachine machine;
    private final EventRequestManager requests;
    private final InputStream output;
    private ClassType values;
    private ArrayReference slots;
    private String place = "";
    private int steps, printed, samples, lastStep = Integer.MAX_VALUE;

    private ToppleTracer(VirtualMachine machine, InputStream output) {
        this.machine = machine;
        this.requests = machine.eventRequestManager();
        this.output = output;
    }

    private static int term(int index) {
        return Integer.parseInt(TERMS[index]);
    }

    public static void main(String[] command) throws Exception {
        ListeningConnector connector = Bootstrap.virtualMachineManager().listeningConnectors()
                .stream().filter(each -> each.name().endsWith("SocketListen")).findAny().get();
        Map<String, Connector.Argument> settings = connector.defaultArguments();
        settings.get("localAddress").setValue("127.0.0.1");
        String address = connector.startListening(settings);
        Path output = Files.write(Path.of(System.getenv("TMPDIR"), "topple_output"), new byte[0]);
        Process program = start(command, address.substring(address.lastIndexOf(':')), output);
        ToppleTracer tracer = new ToppleTracer(connector.accept(settings), Files.newInputStream(output));
        try {
            tracer.run(program);
        } catch (VMDisconnectedException ended) {
            program.waitFor();
        }
        program.destroyForcibly();
        tracer.records.append("end 0\n");
        tracer.addPrinted();
        try (OutputStream trace = new FileOutputStream("/dev/fd/" + OUTPUT, true)) {
            trace.write(tracer.records.toString().getBytes(StandardCharsets.UTF_8));
        }
        Runtime.getRuntime().halt(0);
    }

    /** Java passes only three descriptors on, so a shell opens those that a driver uses. */
    private static Process start(String[] command, String port, Path output) throws IOException {
        String script = "exec \"$@\" >\"$0\"";
        if (OUTPUT != 1) {
            Files.write(Path.of(output + ".in"), Files.readAllBytes(Path.of("/dev/fd/3")));
            script = "exec \"$@\" 3<\"$0.in\" 4>\"$0\"";
        }
        List<String> words = new ArrayList<>(List.of("/bin/sh", "-c", script, output.toString(),
                System.getProperty("java.home") + "/bin/java",
                "-agentlib:jdwp=transport=dt_socket,address=127.0.0.1" + port,
                "--add-opens=java.base/java.io=ALL-UNNAMED"));
        words.addAll(Arrays.asList(command));
        int path = words.indexOf("-cp") + 1;
        words.set(path, words.get(path) + ":" + System.getProperty("java.class.path"));
        return new ProcessBuilder(words).inheritIO().start();
    }

    private void run(Process program) throws Exception {
        ClassPrepareRequest classes = requests.createClassPrepareRequest();
        classes.addSourceNameFilter(SOURCE);
        classes.addClassExclusionFilter("java.*");
        classes.enable();
        if (TURNS == 0) records.append("mute 0\n");
        for (long nextTick = 0; steps < lastStep; ) {
            EventSet events = machine.eventQueue().remove(SAMPLES > 0 ? TICK_MS : 0);
            if (events == null) {
                long now = program.info().totalCpuDuration().map(Duration::toMillis).orElse(nextTick);
                if (now >= nextTick) tick();
                if (now >= nextTick) nextTick = Math.max(nextTick + TICK_MS, now);
                continue;
            }
            for (Event event : events) {
                if (event instanceof ClassPrepareEvent)
                    watch(((ClassPrepareEvent) event).referenceType());
                else if (event instanceof LocatableEvent)
                    addStop(((LocatableEvent) event).thread(), ((LocatableEvent) event).location());
            }
            events.resume();
        }
    }

    private void watch(ReferenceType own) throws AbsentInformationException {
        ownClasses.add(own);
        for (Location location : own.allLineLocations()) {
            if (location.method().isBridge()) continue;
            BreakpointRequest breakpoint = requests.createBreakpointRequest(location);
            breakpoint.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
            breakpoint.setEnabled(TURNS > 0 || samples >= SAMPLES);
            lines.computeIfAbsent(location.lineNumber(), line -> new ArrayList<>()).add(breakpoint);
        }
    }

    private void addPrinted() throws IOException {
        byte[] data = output.readNBytes(MOST_PRINTED - printed);
        printed += data.length;
        if (data.length == 0) return;
        records.append("print ");
        for (byte each : data) records.append(Integer.toHexString(each & 0xFF | 0x100), 1, 3);
        records.append('\n');
    }

    private void addStop(ThreadReference thread, Location location) throws Exception {
        requests.deleteEventRequests(requests.stepRequests());
        int line = location.lineNumber();
        String here = thread.frameCount() + " " + location.method().name() + location.method().hashCode();
        if (!here.equals(place)) said.clear();
        place = here;
        records.append("stop " + line + " " + here + "\n");
        addPrinted();
        addValues(thread, location.declaringType());
        if (samples < SAMPLES) samples = 0;
        int turn = turns.merge(line, 1, Integer::sum);
        if (++steps > FREE_STEPS && turn > TURNS && lastStep == Integer.MAX_VALUE) {
            lines.get(line).forEach(EventRequest::disable);
            records.append("mute " + line + "\n");
        }
    }

    private Value call(ThreadReference thread, ClassType owner, Method method, Value... arguments)
            throws Exception {
        return owner.invokeMethod(thread, method, List.of(arguments), ClassType.INVOKE_SINGLE_THREADED);
    }

    private void loadValues(ThreadReference thread, ReferenceType own) throws Exception {
        ClassType loader = (ClassType) own.classObject().referenceType();
        Method load = loader.concreteMethodByName(
                "forName", "(Ljava/lang/String;ZLjava/lang/ClassLoader;)Ljava/lang/Class;");
        Value loaded = call(thread, loader, load, machine.mirrorOf("ToppleValues"),
                machine.mirrorOf(true), own.classLoader());
        values = (ClassType) ((ClassObjectReference) loaded).reflectedType();
        slots = (ArrayReference) values.getValue(values.fieldByName("slots"));
    }

    private void addValues(ThreadReference thread, ReferenceType own) throws Exception {
        if (values == null) loadValues(thread, own);
        StackFrame frame = thread.frame(0);
        List<Value> objects = new ArrayList<>(Collections.singleton(frame.thisObject()));
        List<String> names = new ArrayList<>();
        Set<String> shown = new HashSet<>();
        List<LocalVariable> locals = frame.visibleVariables();
        Map<LocalVariable, Value> held = frame.getValues(locals);
        for (LocalVariable local : locals) {
            Value value = held.get(local);
            if (value instanceof CharValue) {
                say(shown, "local", local.name(), ToppleValues.quote(value.toString(), '\''));
            } else if (value instanceof PrimitiveValue) {
                say(shown, "local", local.name(), value.toString());
            } else if (objects.size() < slots.length()) {
                objects.add(value);
                names.add(local.name());
            }
        }
        slots.setValues(0, objects, 0, objects.size());
        Value answer = call(thread, values, values.methodsByName("describe").get(0),
                own.classObject(), machine.mirrorOf(objects.size()));
        String[] texts = ((StringReference) answer).value().split("\n", -1);
        for (int i = 0; i < texts.length - 1; i++) {
            String[] words = i < names.size() ? new String[] {"local", names.get(i), texts[i]}
                                              : texts[i].split(" ", 3);
            say(shown, words[0], words[1], words[2]);
        }
    }

    /** A local variable hides a field of the same name. */
    private void say(Set<String> shown, String scope, String name, String text) {
        if (shown.add(name) && !text.isEmpty() && !text.equals(said.put(name, text)))
            records.append(scope + " " + name + " " + text + "\n");
    }

    /** Takes a sample: for a whole tick, the program has spent its time in muted lines alone. */
    private void tick() throws IncompatibleThreadStateException {
        machine.suspend();
        for (ThreadReference thread : machine.allThreads()) {
            Location location = thread.status() == ThreadReference.THREAD_STATUS_RUNNING
                    ? ownLocation(thread) : null;
            if (location != null) {
                takeSample(thread, location);
                break;
            }
        }
        machine.resume();
    }

    private Location ownLocation(ThreadReference thread) throws IncompatibleThreadStateException {
        for (StackFrame frame : thread.frames(0, Math.min(thread.frameCount(), 50)))
            if (ownClasses.contains(frame.location().declaringType())) return frame.location();
        return null;
    }

    private void takeSample(ThreadReference thread, Location location) {
        if (++samples <= SAMPLES) records.append("sample " + location.lineNumber() + "\n");
        if (samples == SAMPLES) {
            records.append("wake\n");
            lastStep = steps + LAST_STEPS;
            lines.values().forEach(line -> line.forEach(EventRequest::enable));
        } else if (samples > SAMPLES + LAST_STEPS / 10) {
            lastStep = steps;
        } else if (samples > SAMPLES && requests.stepRequests().isEmpty()) {
            // A loop within one line passes no breakpoint.
            StepRequest step = requests.createStepRequest(thread, StepRequest.STEP_MIN, StepRequest.STEP_INTO);
            step.addClassFilter(location.declaringType());
            step.enable();
        }
    }
}
