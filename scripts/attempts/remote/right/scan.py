target = int(input())
count = int(input())
broken = set(input().split()) if count > 0 else set()  # no third line when M is 0

best = abs(target - 100)  # + and - alone
for channel in range(1_000_000):  # a higher one never beats + and - alone
    digits = str(channel)
    if broken.isdisjoint(digits):
        best = min(best, len(digits) + abs(channel - target))
print(best)
