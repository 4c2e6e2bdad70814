/* Half of making a Network: its regions, by Tarjan's method, and its links in no order. */
#pragma once

#include "check/network.h"

void regions_find(Network *network, const Scenario *scenario, const Graph *graph, const Node *roots,
                  int count);
