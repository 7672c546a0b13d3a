<?xml version="1.0"?>
<!-- Pinball: stars off the walls. -->
<bulletml>
  <action label="top">
    <repeat><times>9999</times><action>
      <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>8+12*$rank</times><action>
        <fire><direction type="sequence">360/(8+12*$rank)</direction><speed>1.35</speed><bullet label="star-gold-bounce"/></fire>
      </action></repeat>
      <wait>66-20*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
