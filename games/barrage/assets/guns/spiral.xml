<?xml version="1.0"?>
<!-- Two arms. -->
<bulletml>
  <action label="top">
    <wait>30</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="sequence">193</direction><speed>1.3</speed><bullet label="rice-cyan"/></fire>
      <wait>9-5*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
