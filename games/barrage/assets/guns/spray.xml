<?xml version="1.0"?>
<!-- Scattered pellets, downwards. -->
<bulletml>
  <action label="top">
    <wait>20</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="absolute">130+$rand*100</direction><speed>1+$rand</speed><bullet label="pellet-gold"/></fire>
      <wait>16-11*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
