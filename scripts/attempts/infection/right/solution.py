from collections import deque

HEALTHY, IMMUNE = -1, -2


def solution(m: int, n: int, infests: list, vaccinateds: list) -> int:
    day = [[HEALTHY] * n for _ in range(m)]  # or the day on which the seat fell sick
    for row, column in vaccinateds:
        day[row - 1][column - 1] = IMMUNE
    queue = deque((row - 1, column - 1) for row, column in infests)
    for row, column in queue:
        day[row][column] = 0

    while queue:
        row, column = queue.popleft()
        for down, right in (-1, 0), (1, 0), (0, -1), (0, 1):
            r, c = row + down, column + right
            if 0 <= r < m and 0 <= c < n and day[r][c] == HEALTHY:
                day[r][c] = day[row][column] + 1  # marked as it joins the queue
                queue.append((r, c))

    if any(HEALTHY in line for line in day):
        return -1
    return max(max(line) for line in day)
