<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/formicary/Formicary/templates/starter">
    <file>blocks.png</file>
    <file>city.png</file>
    <file>levels.ini</file>
    <file>messages.txt</file>
    <file>screen.scr</file>
    <file>sprites.png</file>
  </gresource>
  <gresource prefix="/org/formicary/Formicary/templates">
    <file>arena/city.png</file>
    <file>arena/levels.ini</file>
    <file>blank/city.png</file>
    <file>blank/levels.ini</file>
  </gresource>
</gresources>
