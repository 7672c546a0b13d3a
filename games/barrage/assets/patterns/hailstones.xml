<?xml version="1.0"?>
<!-- Hailstones: stones of every size. -->
<bulletml>
  <action label="top1">
    <repeat><times>9999</times><action>
      <fire><direction type="absolute">120+$rand*120</direction><speed>1.2+$rand</speed><bullet label="pellet-cyan"/></fire>
      <wait>6-4*$rank</wait>
    </action></repeat>
  </action>
  <action label="top2">
    <repeat><times>9999</times><action>
      <fire><direction type="absolute">130+$rand*100</direction><speed>1+$rand*0.6</speed><bullet label="orb-blue"/></fire>
      <wait>18-10*$rank</wait>
    </action></repeat>
  </action>
  <action label="top3">
    <repeat><times>9999</times><action>
      <wait>70</wait>
      <fire><direction type="aim">0</direction><speed>1.5</speed><bullet label="globe-blue"/></fire>
    </action></repeat>
  </action>
</bulletml>
