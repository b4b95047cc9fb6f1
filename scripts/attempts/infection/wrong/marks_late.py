from collections import deque


def solution(m: int, n: int, infests: list, vaccinateds: list) -> int:
    visited = {(r, c) for r, c in vaccinateds}
    queue = deque((r, c, 0) for r, c in infests)
    answer = 0
    while queue:
        r, c, answer = queue.popleft()
        if (r, c) in visited:
            continue
        visited.add((r, c))
        for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 1 <= y <= m and 1 <= x <= n and (y, x) not in visited:
                queue.append((y, x, answer + 1))
    return answer if len(visited) == m * n else -1


print(solution(2, 4, [[1, 4], [2, 2]], [[1, 2]]))
