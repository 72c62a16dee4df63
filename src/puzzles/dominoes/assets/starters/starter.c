// Return the row once nothing moves; you may change it in place. This returns it as it is.
char *pushDominoes(char *dominoes) {
    return dominoes;
}
