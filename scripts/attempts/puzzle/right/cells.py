def read_piece() -> list:
    height, _ = map(int, input().split())
    return [input().strip() for _ in range(height)]


def overlap(a: list, b: list, down: int, right: int) -> bool:
    rows = range(max(0, down), min(len(a), down + len(b)))
    columns = range(max(0, right), min(len(a[0]), right + len(b[0])))
    return any(a[r][c] == "1" == b[r - down][c - right] for r in rows for c in columns)


a, b = read_piece(), read_piece()
best = 100 * 100
for _ in range(4):
    b = list(zip(*b[::-1]))  # rotate by 90 degrees, which swaps height and width
    for down in range(-len(b), len(a) + 1):  # negative offsets too
        for right in range(-len(b[0]), len(a[0]) + 1):
            height = max(len(a), down + len(b)) - min(0, down)
            width = max(len(a[0]), right + len(b[0])) - min(0, right)
            if height * width < best and not overlap(a, b, down, right):
                best = height * width
print(best)
