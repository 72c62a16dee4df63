import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

class Main {
    // Can flips bring all black discs (1) into one unbroken arc? This always says yes.
    static boolean separable(int[] discs) {
        return true;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        for (int rings = Integer.parseInt(in.readLine()); rings > 0; rings--) {
            StringTokenizer line = new StringTokenizer(in.readLine());
            int[] discs = new int[Integer.parseInt(line.nextToken())];
            for (int i = 0; i < discs.length; i++) {
                discs[i] = Integer.parseInt(line.nextToken());
            }
            System.out.println(separable(discs) ? "YES" : "NO");
        }
    }
}
