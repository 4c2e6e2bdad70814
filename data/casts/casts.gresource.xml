<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/formicary/Formicary/casts">
    <file>astronauts.png</file>
    <file>defaults.bin</file>
    <file>explorers.png</file>
    <file>knights.png</file>
    <file>survivors.png</file>
  </gresource>
</gresources>
