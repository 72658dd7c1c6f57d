class Solution {
public:
    pair<int,int> getCoord(int num, int n){
        int rt = (num-1)/n;
        int row = (n-1)-rt;
        int col = (num-1)%n;
        if(rt%2==1) col = (n-1)-col;
        return {row,col};
    }
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        vector<vector<bool>> vis(n, vector<bool>(n,false));
        queue<int> que;
        que.push(1);
        vis[n-1][0] = true;
        int steps = 0;
        while(!que.empty()){
            for(int i=0;i<que.size();i++){
                int x = que.front();
                que.pop();
                if(x==n*n) return steps;
                for(int k=1;k<=6;k++){
                    int val = x+k;
                    if(val>n*n) break;
                    pair<int,int> p = getCoord(val,n);
                    int r = p.first, c = p.second;
                    if(vis[r][c]) continue;
                    vis[r][c] = true;
                    if(board[r][c]==-1) que.push(val);
                    else que.push(board[r][c]);
                }
            }
            steps++;
        }
        return -1;
    }
};
