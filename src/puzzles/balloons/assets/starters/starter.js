const lines = require("fs").readFileSync(0, "utf8").split("\n");
const notes = lines[1].split(" ").map(Number);

// Print the balloons' numbers in the order that they pop. This prints them as they stand.
const order = notes.map((_, index) => index + 1);
console.log(order.join(" "));
