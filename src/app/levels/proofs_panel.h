/* The overview's figures, as a table with a row for each spot. */
#pragma once

#include "app/levels/panel.h"

#define FM_TYPE_PROOFS_PANEL fm_proofs_panel_get_type()
G_DECLARE_FINAL_TYPE(FmProofsPanel, fm_proofs_panel, FM, PROOFS_PANEL, FmLevelsPanel)
