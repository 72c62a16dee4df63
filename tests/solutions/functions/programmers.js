let calls = 0;
const solution = (sizes, names) => {
    if (sizes.at(-1).at(-1) === 0) throw new RangeError("zero");
    return [++calls, 6 / sizes.at(-1).at(-1), names[0].length];
};
