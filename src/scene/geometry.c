#include "scene/geometry.h"

// Fixed point: ONE stands for 1.0.
static const int64_t ONE = 1 << 24, TWO_PI = 105414357;

int times_sine(int length, int angle) {
    angle = (angle % TURN + TURN) % TURN;
    int sign = (angle < TURN / 2) == (length >= 0) ? 1 : -1;
    angle %= TURN / 2;
    int64_t x = least(angle, TURN / 2 - angle) * TWO_PI / TURN;
    // sin x = x - x^3/3! + x^5/5! - ...
    int64_t sine = 0;
    for (int64_t term = x, power = 1; term != 0; power += 2) {
        sine += term;
        term = -term * x / ONE * x / ONE / ((power + 1) * (power + 2));
    }
    return sign * (int)((most(length, -length) * sine + ONE / 2) / ONE);
}

int times_cosine(int length, int angle) {
    return times_sine(length, angle + TURN / 4);
}

int distance_between(point a, point b) {
    int square = (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y), root = 0;
    while ((root + 1) * (root + 1) <= square)
        root++;
    return root;
}

int angle_of_item(const scene_panel *ring, size_t index) {
    return (int)(index * TURN / ring->item_count);
}

int angle_of_arrow(const scene_panel *ring, const scene_arrow *arrow) {
    int forwards =
        (angle_of_item(ring, arrow->to) - angle_of_item(ring, arrow->from) + TURN) % TURN;
    return arrow->backwards ? forwards - TURN : forwards;
}
