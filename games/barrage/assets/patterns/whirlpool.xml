<?xml version="1.0"?>
<!-- Whirlpool: a spiral of three arms. -->
<bulletml>
  <action label="top">
    <repeat><times>9999</times><action>
      <fire><direction type="sequence">11</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>3+4*$rank</times><action>
        <fire><direction type="sequence">360/(3+4*$rank)</direction><speed>1.35</speed><bullet label="rice-blue"/></fire>
      </action></repeat>
      <wait>12-4*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
