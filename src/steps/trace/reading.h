// The one form in which every tracer records a run, and its reader.
//
// A trace is lines of text:
//
//   stop 7 2 pop      Line 7 is about to run, in a call of `pop` at depth 2. The depth is any
//                     number that grows with each call. Line 0 means that the call is returning.
//   print 33200a      The bytes output between the stop before and this one, in hexadecimal.
//   locals at 1 q @5  All the call's variables at this stop, the innermost last.
//   globals n 3       Those that have changed. Any name may end in #TAG, to tell it from another.
//   object 5 queue deque 9 2 1 4 0 *5
//                     Object 5 is a queue, of the type deque, and has 9 items. It keeps its first 2
//                     and its last 1, and between them has 4, 0, and 5 more of that. Items past
//                     those that are given are not watched. The kinds are those of
//                     trace/snapshot.h. Each item of a map, an object or a record comes after its
//                     key or name.
//   result 4          What the call returns, if the tracer knows.
//   mute 7            Line 7 has had its turns, and no longer stops. Line 0 stands for all lines,
//                     up to the next stop.
//   unbroken          Though lines are muted, none has run since the stop before.
//   sample 7          The program is found on line 7, when it spends its time in muted lines.
//                     A stop before `wake` voids the samples so far.
//   wake              All lines stop again, for the last steps of a program that does not end.
//   end 7             The last stop. The program crashed on line 7, if that is known; else 0.
//
// A value is one token, in which %20 stands for a space, and likewise for % and control characters:
//
//   -3  u3  b3        An integer; an unsigned one; a boxed one
//   c97  r0.5         A character, by its code; a double
//   tTrue  fFalse     A truth
//   "abc  'abc        A string; the start of a longer one
//   nNone  orange(3)  No value; anything else, as it is to be shown
//   @5  ?             An object, by its number from 1; something that is not shown
#pragma once

#include "steps/trace/trace.h"

// The most output that a tracer records.
enum { TRACE_OUTPUT_BYTES = 1 << 16 };

// Points into `text`, which may be any bytes at all.
void trace_read(trace *trace, const outline *outline, span text);
