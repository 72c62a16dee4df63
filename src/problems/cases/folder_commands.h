// What the commands ask of a folder.
#pragma once

#include "problems/commands.h"

extern const problem_commands folder_commands;
