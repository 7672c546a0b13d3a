<?xml version="1.0"?>
<!-- One aimed shot, and more at a higher rank. -->
<bulletml>
  <action label="top">
    <wait>10+$rand*50</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="aim">0</direction><speed>1.7-0.3</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>1+2*$rank</times><action>
        <fire><direction type="sequence">0</direction><speed type="sequence">0.3</speed><bullet label="orb-red"/></fire>
      </action></repeat>
      <wait>190-90*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
