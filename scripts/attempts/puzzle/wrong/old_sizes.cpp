#include <algorithm>
#include <cstring>
#include <iostream>
using namespace std;

int n1, m1, n2, m2;
char board[160][160], piece[60][60];

void rotate_piece(int rows, int columns) {
    char turned[60][60] = {};
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++) turned[c][rows - 1 - r] = piece[r][c];
    memcpy(piece, turned, sizeof piece);
}

bool fits(int y, int x) {
    for (int r = 0; r < 50; r++)
        for (int c = 0; c < 50; c++)
            if (piece[r][c] == '1' && board[y + r][x + c] == '1') return false;
    return true;
}

int main() {
    cin >> n1 >> m1;
    for (int r = 0; r < n1; r++)
        for (int c = 0; c < m1; c++) cin >> board[50 + r][50 + c];
    cin >> n2 >> m2;
    for (int r = 0; r < n2; r++)
        for (int c = 0; c < m2; c++) cin >> piece[r][c];
    int best = 1e9;
    for (int turn = 0; turn < 4; turn++) {
        for (int y = 0; y <= 100; y++)
            for (int x = 0; x <= 100; x++) {
                int area = (max(50 + n1, y + n2) - min(50, y)) * (max(50 + m1, x + m2) - min(50, x));
                if (area < best && fits(y, x)) best = area;
            }
        if (turn % 2 == 0) rotate_piece(n2, m2);
        else rotate_piece(m2, n2);
    }
    cout << best << '\n';
}
