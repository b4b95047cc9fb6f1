#include <algorithm>
#include <queue>
#include <utility>
#include <vector>

using namespace std;

const int HEALTHY = -1, IMMUNE = -2;
const int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

int solution(int m, int n, vector<vector<int>> infests, vector<vector<int>> vaccinateds) {
    vector<vector<int>> day(m, vector<int>(n, HEALTHY));  // or the day on which the seat fell sick
    for (auto& seat : vaccinateds) day[seat[0] - 1][seat[1] - 1] = IMMUNE;
    queue<pair<int, int>> sick;
    for (auto& seat : infests) {
        day[seat[0] - 1][seat[1] - 1] = 0;
        sick.push({seat[0] - 1, seat[1] - 1});
    }

    while (!sick.empty()) {
        int row = sick.front().first, column = sick.front().second;
        sick.pop();
        for (auto& step : STEPS) {
            int r = row + step[0], c = column + step[1];
            if (0 <= r && r < m && 0 <= c && c < n && day[r][c] == HEALTHY) {
                day[r][c] = day[row][column] + 1;  // marked as it joins the queue
                sick.push({r, c});
            }
        }
    }

    int last = 0;
    for (auto& line : day) {
        for (int value : line) {
            if (value == HEALTHY) return -1;
            last = max(last, value);
        }
    }
    return last;
}
