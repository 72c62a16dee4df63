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
 * Records the steps of a Java solution, in the form that src/steps/trace/reading.h describes. Its
 * arguments are those with which java runs the solution. The trace is written in place of the output.
 */
final class ToppleTracer {
    private static final int MOST_PRINTED = 1 << 16, TICK_MS = 10, STEPS_PER_CLOCK = 50;
    private static final String[] TERMS = System.getenv("TOPPLE_TRACE").split(" ");
    private static final String SOURCE = TERMS[0];
    private static final int OUTPUT = term(1), FREE_STEPS = term(2), FREE_MS = term(3),
            TURNS = term(4), SAMPLES = term(5), LAST_STEPS = term(6);

    private final StringBuilder records = new StringBuilder();
    private final Map<Integer, List<BreakpointRequest>> lines = new HashMap<>();
    private final Map<Integer, Integer> turns = new HashMap<>();
    private final Set<ReferenceType> ownClasses = new HashSet<>();
    private final Set<Location> starts = new HashSet<>(), returns = new HashSet<>();
    private final VirtualMachine machine;
    private final EventRequestManager requests;
    private final InputStream output;
    private ClassType values;
    private ArrayReference slots;
    private Method describe;
    private long firstCpuMs = -1, firstWallMs;
    private boolean late;
    private Process program;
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
        this.program = program;
        ClassPrepareRequest classes = requests.createClassPrepareRequest();
        classes.addSourceNameFilter(SOURCE);
        classes.addClassExclusionFilter("java.*");
        classes.enable();
        if (TURNS == 0) records.append("mute 0\n");
        for (long nextTick = 0; steps < lastStep; ) {
            EventSet events = machine.eventQueue().remove(SAMPLES > 0 ? TICK_MS : 0);
            if (events == null) {
                long now = cpuMs(program.toHandle());
                if (now >= nextTick) tick();
                if (now >= nextTick) nextTick = Math.max(nextTick + TICK_MS, now);
                continue;
            }
            for (Event event : events) {
                if (event instanceof ClassPrepareEvent)
                    watch(((ClassPrepareEvent) event).referenceType());
                else if (event instanceof LocatableEvent)
                    addStop((LocatableEvent) event);
            }
            events.resume();
        }
    }

    private void watch(ReferenceType own) throws AbsentInformationException {
        ownClasses.add(own);
        for (Method method : own.methods()) {
            if (method.isBridge() || method.isAbstract() || method.isNative()) continue;
            for (Location location : method.allLineLocations()) {
                starts.add(location);
                addBreakpoint(location);
            }
            byte[] code = method.bytecodes();
            for (int[] jump : ToppleBytecode.findJumpsBack(code)) {
                Location target = method.locationOfCodeIndex(jump[1]);
                if (target.lineNumber() != method.locationOfCodeIndex(jump[0]).lineNumber() && starts.add(target))
                    addBreakpoint(target);
            }
            for (int index : ToppleBytecode.findReturns(code)) {
                Location location = method.locationOfCodeIndex(index);
                returns.add(location);
                if (!starts.contains(location)) addBreakpoint(location);
            }
        }
    }

    private void addBreakpoint(Location location) {
        BreakpointRequest breakpoint = requests.createBreakpointRequest(location);
        breakpoint.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
        breakpoint.setEnabled(TURNS > 0 || samples >= SAMPLES);
        lines.computeIfAbsent(location.lineNumber(), line -> new ArrayList<>()).add(breakpoint);
    }

    private void addPrinted() throws IOException {
        byte[] data = output.readNBytes(MOST_PRINTED - printed);
        printed += data.length;
        if (data.length == 0) return;
        records.append("print ");
        for (byte each : data) records.append(Integer.toHexString(each & 0xFF | 0x100), 1, 3);
        records.append('\n');
    }

    private static long cpuMs(ProcessHandle process) {
        return process.info().totalCpuDuration().map(Duration::toMillis).orElse(0L);
    }

    /** By the work of both processes, so that a busy machine changes little. */
    private boolean isLate() {
        if (late || steps % STEPS_PER_CLOCK != 1) return late;
        long cpu = cpuMs(program.toHandle()) + cpuMs(ProcessHandle.current());
        long wall = System.currentTimeMillis();
        if (firstCpuMs < 0) {
            firstCpuMs = cpu;
            firstWallMs = wall;
        }
        return late = cpu - firstCpuMs > FREE_MS || wall - firstWallMs > 2 * FREE_MS;
    }

    private void addStop(LocatableEvent event) throws Exception {
        requests.deleteEventRequests(requests.stepRequests());
        ThreadReference thread = event.thread();
        Location location = event.location();
        int line = location.lineNumber();
        Method method = location.method();
        String name = method.isConstructor() ? method.declaringType().name() : method.name();
        String call = " " + thread.frameCount() + " " + name + "#" + method.hashCode() + "\n";
        boolean leaves = returns.contains(location), isStep = !leaves || starts.contains(location);
        records.append("stop " + (isStep ? line : 0) + call);
        addPrinted();
        String locals = addValues(thread, method);
        if (leaves && isStep) records.append("stop 0" + call + locals);
        if (samples < SAMPLES) samples = 0;
        int turn = turns.merge(line, isStep ? 1 : 0, Integer::sum);
        if ((++steps > FREE_STEPS || isLate()) && turn > TURNS
                && lastStep == Integer.MAX_VALUE) {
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
        describe = values.methodsByName("describe").get(0);
    }

    /** The library calls these while it has a container half changed. */
    private static boolean isCallback(Method method) {
        return method.name().matches("compare|compareTo|equals|hashCode")
                || method.name().startsWith("lambda$") && method.returnTypeName().equals("int");
    }

    private static String primitiveToken(Value value) {
        if (value instanceof CharValue) return "c" + (int) ((CharValue) value).value();
        if (value instanceof BooleanValue) return ((BooleanValue) value).value() ? "ttrue" : "ffalse";
        return (value instanceof DoubleValue ? "r" : value instanceof FloatValue ? "o" : "") + value;
    }

    /** Returns the record of the local variables. */
    private String addValues(ThreadReference thread, Method method) throws Exception {
        if (values == null) loadValues(thread, method.declaringType());
        StackFrame frame = thread.frame(0);
        List<Value> objects = new ArrayList<>();
        List<String> names = new ArrayList<>();
        StringBuilder locals = new StringBuilder("locals");
        if (!method.isStatic()) {
            objects.add(frame.thisObject());
            names.add("this");
        }
        List<LocalVariable> visible = new ArrayList<>(frame.visibleVariables());
        Collections.sort(visible);
        Map<LocalVariable, Value> held = frame.getValues(visible);
        for (LocalVariable local : visible) {
            if (held.get(local) instanceof PrimitiveValue) {
                locals.append(' ').append(local.name()).append(' ').append(primitiveToken(held.get(local)));
            } else if (objects.size() < slots.length()) {
                objects.add(held.get(local));
                names.add(local.name());
            }
        }
        if (!objects.isEmpty()) slots.setValues(0, objects, 0, objects.size());
        Value answer = call(thread, values, describe, method.declaringType().classObject(),
                machine.mirrorOf(objects.size()), machine.mirrorOf(isCallback(method)));
        String[] parts = ((StringReference) answer).value().split("\n", names.size() + 1);
        for (int i = 0; i < names.size(); i++)
            locals.append(' ').append(names.get(i)).append(' ').append(parts[i]);
        records.append(parts[names.size()]).append(locals.append('\n'));
        return locals.toString();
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
