<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/formicary/Formicary">
    <file>template.html</file>
  </gresource>
</gresources>
