// What a process must take with it if it has to end on the spot, as when memory runs out.
#pragma once

// Notes a temporary file or folder that has just been made, until it is removed or renamed.
void cleanup_add(const char *path);
void cleanup_forget(const char *path);

// For a new child, since those paths are its parent's.
void cleanup_forget_all(void);

// Ends every child and removes those paths. Nothing but exit may follow.
void cleanup_everything(void);
