import java.util.Scanner;

// An odd ring can always be separated; an even one, if its lanes' black counts differ by at most 1.
public class Right {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        StringBuilder answers = new StringBuilder();
        for (int rings = in.nextInt(); rings > 0; rings--) {
            int count = in.nextInt();
            int[] black = new int[2];
            for (int i = 0; i < count; i++) {
                black[i % 2] += in.nextInt();
            }
            boolean separable = count % 2 == 1 || Math.abs(black[0] - black[1]) <= 1;
            answers.append(separable ? "YES\n" : "NO\n");
        }
        System.out.print(answers);
    }
}
