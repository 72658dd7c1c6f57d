import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        StreamTokenizer st = new StreamTokenizer(new BufferedInputStream(System.in));
        st.nextToken();
        int n = (int) st.nval;
        st.nextToken();
        int m = (int) st.nval;
        int[] arr = new int[101];
        for (int i = 1; i <= 100; i++) arr[i] = i;
        for (int i = 0; i < n + m; i++) {
            st.nextToken();
            int from = (int) st.nval;
            st.nextToken();
            arr[from] = (int) st.nval;
        }
        int[] dp = new int[101];
        Arrays.fill(dp, 1000);
        dp[1] = 0;
        for (int round = 0; round < 2; round++) {
            for (int i = 1; i < 100; i++) {
                for (int j = i + 1; j <= i + 6 && j <= 100; j++) {
                    dp[arr[j]] = Math.min(dp[arr[j]], dp[i] + 1);
                }
            }
        }
        System.out.print(dp[100]);
    }
}
