<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/formicary/Formicary/font">
    <file>bubble.ch8</file>
    <file>circuit.ch8</file>
    <file>extras.ch8</file>
    <file>keep.ch8</file>
    <file>letters.ch8</file>
  </gresource>
</gresources>
