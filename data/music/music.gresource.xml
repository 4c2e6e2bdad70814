<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/formicary/Formicary/music">
    <file>chase.pt3</file>
    <file>ending.pt3</file>
    <file>exploring.pt3</file>
    <file>night.pt3</file>
    <file>title.pt3</file>
  </gresource>
</gresources>
