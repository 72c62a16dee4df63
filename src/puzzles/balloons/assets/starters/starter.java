import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int count = Integer.parseInt(in.readLine());
        StringTokenizer line = new StringTokenizer(in.readLine());
        int[] notes = new int[count];
        for (int i = 0; i < count; i++) {
            notes[i] = Integer.parseInt(line.nextToken());
        }

        // Print the balloons' numbers in the order that they pop. This prints them as they stand.
        StringBuilder order = new StringBuilder();
        for (int i = 0; i < count; i++) {
            order.append(i + 1).append(' ');
        }
        System.out.println(order);
    }
}
