#include <queue>
#include <tuple>
#include <vector>
using namespace std;

bool visited[302][302];
int dy[4] = {0, 1, 0, -1}, dx[4] = {1, 0, -1, 0};

int solution(int m, int n, vector<vector<int>> infests, vector<vector<int>> vaccinateds) {
    int answer = 0;
    queue<tuple<int, int, int>> q;
    for (auto& seat : vaccinateds) visited[seat[0]][seat[1]] = true;
    for (auto& seat : infests) q.push({seat[0], seat[1], 0});
    while (!q.empty()) {
        auto [r, c, day] = q.front();
        q.pop();
        visited[r][c] = true;
        answer = day;
        for (int i = 0; i < 4; i++) {
            int y = r + dy[i], x = c + dx[i];
            if (1 <= y && y <= m && 1 <= x && x <= n && !visited[y][x]) q.push({y, x, day + 1});
        }
    }
    for (int r = 1; r <= m; r++)
        for (int c = 1; c <= n; c++)
            if (!visited[r][c]) return -1;
    return answer;
}
