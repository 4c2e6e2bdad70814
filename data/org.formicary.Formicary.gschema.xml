<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="formicary">
  <schema id="org.formicary.Formicary" path="/org/formicary/Formicary/">
    <key name="window-width" type="i"><default>1280</default></key>
    <key name="window-height" type="i"><default>800</default></key>
    <key name="window-maximized" type="b"><default>false</default></key>
    <key name="color-scheme" type="s">
      <choices><choice value="system"/><choice value="light"/><choice value="dark"/></choices>
      <default>'system'</default>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>URIs, the latest first</summary>
    </key>
    <key name="last-sitting" type="(ssa{sv})">
      <default>('', 'city', {})</default>
      <summary>The URI of the last window’s file, its page, and what that page showed</summary>
    </key>
    <key name="rom" type="s">
      <default>''</default>
      <summary>The path of a 48K ROM, or empty for the system’s</summary>
    </key>
    <key name="volume" type="d"><range min="0" max="1"/><default>0.5</default></key>
    <key name="show-border" type="b"><default>true</default></key>
    <key name="capture-scale" type="i"><range min="1" max="4"/><default>1</default></key>
    <key name="key-layout" type="s">
      <choices><choice value="modern"/><choice value="original"/></choices>
      <default>'modern'</default>
    </key>
    <key name="city-look" type="s">
      <choices><choice value="colour"/><choice value="spectrum"/></choices>
      <default>'colour'</default>
    </key>
    <key name="city-grid" type="b"><default>true</default></key>
  </schema>
</schemalist>
