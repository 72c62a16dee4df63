// A cheapest way to separate a ring, as the distance that each black disc travels.
#pragma once

#include <topple/topple.h>

typedef struct {
    uint32_t place; // on the ring
    int32_t steps;  // of two places each; negative towards lower places
} journey;

// Each lane's journeys stand together, in the order of their discs around the lane.
typedef struct {
    journey *journeys; // the caller frees it
    size_t lane_discs[2];
} ring_plan;

topple_status topple_flipshift_plan(const uint8_t *discs, size_t count, ring_plan *plan);
