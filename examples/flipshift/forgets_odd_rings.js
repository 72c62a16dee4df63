// Wrong: in a ring of odd length the two lanes are one, and their counts do not matter.
const lines = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
for (const line of lines.slice(1)) {
  const black = [0, 0];
  line.split(" ").slice(1).forEach((disc, place) => (black[place % 2] += Number(disc)));
  console.log(Math.abs(black[0] - black[1]) <= 1 ? "YES" : "NO");
}
