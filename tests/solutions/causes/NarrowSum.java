// Adds up numbers in an int, and divides a large sum by 6. On the way it uses the things that must
// stay int when the rest is widened: indices, collections, comparators and a switch.
import java.util.*;

class NarrowSum {
    static class Item implements Comparable<Item> {
        final int value;

        Item(int value) {
            this.value = value;
        }

        @Override
        public int compareTo(Item other) {
            return other.value - value;
        }
    }

    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        int count = Integer.parseInt(in.nextLine()), sum = 0;
        int[] values = Arrays.stream(in.nextLine().split(" ")).mapToInt(Integer::parseInt).toArray();
        List<int[]> pairs = new ArrayList<>(count);
        PriorityQueue<Item> items = new PriorityQueue<>();
        Map<Integer, Integer> places = new HashMap<>();
        for (int i = 0; i < count; i++) {
            pairs.add(new int[] {values[i], i});
            places.put(i, i + 1);
        }
        pairs.sort((a, b) -> a[1] - b[1]);
        for (int i = 0; i < count; i++) {
            items.add(new Item(pairs.get(places.get(i) - 1)[0]));
        }
        while (!items.isEmpty()) {
            switch (items.size() % 2) {
                case 0:
                case 0 + 1:
                    sum += items.poll().value;
            }
        }
        System.out.println(Math.abs(sum) < 100 ? sum : sum / 6 + 1);
    }
}
