def read_piece() -> set:
    height, _ = map(int, input().split())
    rows = [input() for _ in range(height)]
    return {(r, c) for r, row in enumerate(rows) for c, x in enumerate(row) if x == "1"}


def sides(piece: set) -> tuple:
    return max(r for r, _ in piece) + 1, max(c for _, c in piece) + 1


a, b = read_piece(), read_piece()
h1, w1 = sides(a)
best = 100 * 100
for _ in range(4):
    w2, h2 = sides(b)
    b = {(c, w2 - 1 - r) for r, c in b}
    for down in range(h1 + 1):
        for right in range(w1 + 1):
            area = max(h1, down + h2) * max(w1, right + w2)
            if area < best and all((r + down, c + right) not in a for r, c in b):
                best = area
print(best)
