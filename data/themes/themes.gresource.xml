<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/formicary/Formicary/themes">
    <file compressed="true">castle/ending.scr</file>
    <file compressed="true">castle/layout.ini</file>
    <file compressed="true">castle/panel.scr</file>
    <file compressed="true">castle/title.scr</file>
    <file compressed="true">seaside/ending.scr</file>
    <file compressed="true">seaside/layout.ini</file>
    <file compressed="true">seaside/panel.scr</file>
    <file compressed="true">seaside/title.scr</file>
    <file compressed="true">station/ending.scr</file>
    <file compressed="true">station/layout.ini</file>
    <file compressed="true">station/panel.scr</file>
    <file compressed="true">station/title.scr</file>
  </gresource>
</gresources>
