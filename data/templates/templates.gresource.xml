<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/formicary/Formicary/templates">
    <file>arena/blocks.png</file>
    <file>arena/city.png</file>
    <file>arena/levels.ini</file>
    <file>arena/messages.txt</file>
    <file>arena/sprites.png</file>
    <file>blank/blocks.png</file>
    <file>blank/city.png</file>
    <file>blank/levels.ini</file>
    <file>blank/messages.txt</file>
    <file>blank/sprites.png</file>
    <file>starter/blocks.png</file>
    <file>starter/city.png</file>
    <file>starter/levels.ini</file>
    <file>starter/messages.txt</file>
    <file>starter/screen.scr</file>
    <file>starter/sprites.png</file>
  </gresource>
</gresources>
