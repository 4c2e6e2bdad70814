<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/formicary/Formicary/casts">
    <file>defaults.bin</file>
  </gresource>
</gresources>
