<?xml version="1.0"?>
<!-- Slow rings. -->
<bulletml>
  <action label="top">
    <wait>40</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>10+16*$rank</times><action>
        <fire><direction type="sequence">360/(10+16*$rank)</direction><speed>1.2</speed><bullet label="orb-blue"/></fire>
      </action></repeat>
      <wait>100-36*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
