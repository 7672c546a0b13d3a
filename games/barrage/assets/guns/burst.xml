<?xml version="1.0"?>
<!-- A short aimed stream. -->
<bulletml>
  <action label="top">
    <wait>30</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="aim">0</direction><speed>2.2</speed><bullet label="dart-gold"/></fire>
      <repeat><times>2+4*$rank</times><action>
        <wait>6</wait>
        <fire><direction type="sequence">0</direction><speed>2.2</speed><bullet label="dart-gold"/></fire>
      </action></repeat>
      <wait>120-40*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
