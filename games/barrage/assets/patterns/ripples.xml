<?xml version="1.0"?>
<!-- Ripples: rings, each between the last. -->
<bulletml>
  <action label="top">
    <repeat><times>9999</times><action>
      <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>14+20*$rank</times><action>
        <fire><direction type="sequence">360/(14+20*$rank)</direction><speed>1.25</speed><bullet label="orb-cyan"/></fire>
      </action></repeat>
      <wait>56-24*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
