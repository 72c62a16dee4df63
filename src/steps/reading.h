// The one form in which every tracer records a run, and its reader.
//
// A trace is lines of text:
//
//   stop 7 2 pop    Line 7 is about to run, in a call of `pop` at depth 2. The depth is any number
//                   that grows with each call, and any word may stand for the function. Line 0
//                   means that the call is about to return.
//   print 33200a    The bytes output between the stop before and this one, in hexadecimal.
//   local at 1      A variable's value at this stop, on one line, with items parted by ", ". It may
//   global n 3      be left out if the stop before, at the same depth, gave the same value.
//                   It is empty once the variable holds nothing worth showing.
//   mute 7          Line 7 has had its turns, and no longer stops. Line 0 stands for all.
//   sample 7        The program is found on line 7, when it spends its time in muted lines.
//                   A stop before `wake` voids the samples so far.
//   wake            All lines stop again, for the last steps of a program that does not end.
//   end 7           The last stop. The program crashed on line 7, if that is known; else 0.
#pragma once

#include "steps/trace.h"

// The most output that a tracer records.
enum { TRACE_OUTPUT_BYTES = 1 << 16 };

// Points into `text`, which may be any bytes at all.
void trace_read(trace *trace, const outline *outline, span text);
