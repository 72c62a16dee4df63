title: The way through a maze
timeLimitMs: 1000
memoryLimitMb: 128
