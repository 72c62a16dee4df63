// The whole run as JSON, for the viewer.
//
//   {"steps": [STEP...],    steps[0] is no step: its changes set the start
//    "calls": [{"function": "bfs", "caller": STEP, "frame": OBJECT}...],   from 1
//    "objects": [{"kind": "array", "type": "list"}...],   objects[0] holds the globals
//    "loops": [[FIRST_LINE, LAST_LINE]...], "wrong": STEP, "cut": whether some is not recorded}
//
// A step has "line" and "call", and where they apply "resumes", "gap", "printed", "test", "changes"
// and "wrote": the items that it assigned, changed or not, each as [OBJECT, INDEX].
//
// A change is {"object", "at", "removed", "length", "items"}, to be applied as a splice. An item is
// [VALUE, WRITER], [VALUE, WRITER, KEY] or [VALUE, WRITER, null, COUNT]. A value or a key is the
// text to show, an object's number, or null. Items past the last one given are not watched.
#pragma once

#include "steps/run.h"

void run_write_json(traced_run *run, step_id wrong, buffer *out);
