// Right but too slow: a long gap takes as many passes as it has dominoes.
var pushDominoes = function (dominoes) {
  for (let row = [...dominoes]; ; ) {
    const next = row.map((cell, i) => {
      const fromLeft = row[i - 1] === "R";
      const fromRight = row[i + 1] === "L";
      return cell !== "." || fromLeft === fromRight ? cell : fromLeft ? "R" : "L";
    });
    if (next.every((cell, i) => cell === row[i])) return row.join("");
    row = next;
  }
};
