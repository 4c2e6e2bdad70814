<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-spectrum-tap">
    <comment>ZX Spectrum tape</comment>
    <glob pattern="*.tap"/>
  </mime-type>
  <mime-type type="application/x-spectrum-tzx">
    <comment>ZX Spectrum tape</comment>
    <glob pattern="*.tzx"/>
  </mime-type>
  <mime-type type="application/x-spectrum-pzx">
    <comment>ZX Spectrum tape</comment>
    <glob pattern="*.pzx"/>
  </mime-type>
  <mime-type type="application/x-spectrum-csw">
    <comment>ZX Spectrum tape</comment>
    <glob pattern="*.csw"/>
  </mime-type>
  <mime-type type="application/x-spectrum-z80">
    <comment>ZX Spectrum snapshot</comment>
    <glob pattern="*.z80"/>
  </mime-type>
  <mime-type type="application/x-spectrum-sna">
    <comment>ZX Spectrum snapshot</comment>
    <glob pattern="*.sna"/>
  </mime-type>
  <mime-type type="application/x-spectrum-szx">
    <comment>ZX Spectrum snapshot</comment>
    <glob pattern="*.szx"/>
  </mime-type>
</mime-info>
