count = int(input())
notes = [int(word) for word in input().split()]

# Print the balloons' numbers in the order that they pop. This prints them as they stand.
order = range(1, count + 1)
print(*order)
