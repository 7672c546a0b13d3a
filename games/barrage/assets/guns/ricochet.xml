<?xml version="1.0"?>
<!-- Shots off the walls. -->
<bulletml>
  <action label="top">
    <wait>36</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="absolute">180-(150/(4+4*$rank))*(4+4*$rank+1)/2</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>4+4*$rank</times><action>
        <fire><direction type="sequence">150/(4+4*$rank)</direction><speed>1.4</speed><bullet label="star-gold-bounce"/></fire>
      </action></repeat>
      <wait>110-40*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
