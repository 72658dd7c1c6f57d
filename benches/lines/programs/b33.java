import java.util.*;

class Result {

    public static int quickestWayUp(List<List<Integer>> ladders, List<List<Integer>> snakes) {
        Map<Integer, Integer> shortcuts = new HashMap<>();
        for (List<Integer> ladder : ladders) {
            shortcuts.put(ladder.get(0), ladder.get(1));
        }
        for (List<Integer> snake : snakes) {
            shortcuts.put(snake.get(0), snake.get(1));
        }

        boolean[] explored = new boolean[101];
        LinkedList<int[]> pending = new LinkedList<>();
        pending.add(new int[] {1, 0});
        explored[1] = true;

        while (pending.size() != 0) {
            int[] head = pending.remove();
            if (head[0] == 100) {
                return head[1];
            }
            for (int die = 1; die <= 6; die++) {
                int position = head[0] + die;
                position = shortcuts.getOrDefault(position, position);
                if (position > 100 || explored[position]) {
                    break;
                }
                explored[position] = true;
                pending.add(new int[] {position, head[1] + 1});
            }
        }
        return -1;
    }

}
