<?xml version="1.0"?>
<!-- An aimed fan. -->
<bulletml>
  <action label="top">
    <wait>24</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="aim">0-(14)*(3+4*$rank+1)/2</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>3+4*$rank</times><action>
        <fire><direction type="sequence">14</direction><speed>1.6</speed><bullet label="rice-pink"/></fire>
      </action></repeat>
      <wait>130-50*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
