#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;
using Piece = vector<string>;

Piece read_piece() {
    int rows, columns;
    cin >> rows >> columns;
    Piece piece(rows);
    for (auto& row : piece) cin >> row;
    return piece;
}

Piece turned(const Piece& piece) {
    Piece result(piece[0].size());
    for (auto row = piece.rbegin(); row != piece.rend(); row++)
        for (size_t c = 0; c < row->size(); c++) result[c] += (*row)[c];
    return result;
}

bool fits(const Piece& a, const Piece& b, size_t y, size_t x) {
    for (size_t r = y; r < min(a.size(), y + b.size()); r++)
        for (size_t c = x; c < min(a[0].size(), x + b[0].size()); c++)
            if (a[r][c] == '1' && b[r - y][c - x] == '1') return false;
    return true;
}

int main() {
    Piece a = read_piece(), b = read_piece();
    size_t best = 10000;
    for (int i = 0; i < 4; i++, a = turned(a))
        for (int j = 0; j < 4; j++, b = turned(b))
            for (size_t y = 0; y <= a.size(); y++)
                for (size_t x = 0; x <= a[0].size(); x++)
                    if (fits(a, b, y, x))
                        best = min(best, max(a.size(), y + b.size()) * max(a[0].size(), x + b[0].size()));
    cout << best << '\n';
}
